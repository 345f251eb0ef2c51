// Device memory that is reserved and mapped in separate steps. The runtime must have made its context.
#ifndef CASES_VIRTUAL_MEMORY_H
#define CASES_VIRTUAL_MEMORY_H

#include "driver.h"

static inline CUmemAllocationProp device_memory()
{
    CUmemAllocationProp properties = {};
    properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
    properties.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
    properties.location.id = 0;
    return properties;
}

static inline size_t granule_bytes()
{
    CUmemAllocationProp properties = device_memory();
    size_t bytes;
    CHECK_DRIVER(cuMemGetAllocationGranularity(&bytes, &properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM));
    return bytes;
}

// Backs a reserved range with new memory. The handle is released at once, as the mapping keeps it alive.
static inline void map_new_memory(CUdeviceptr address, size_t bytes)
{
    CUmemAllocationProp properties = device_memory();
    CUmemGenericAllocationHandle handle;
    CHECK_DRIVER(cuMemCreate(&handle, bytes, &properties, 0));
    CHECK_DRIVER(cuMemMap(address, bytes, 0, handle, 0));
    CUmemAccessDesc access = {properties.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
    CHECK_DRIVER(cuMemSetAccess(address, bytes, &access, 1));
    CHECK_DRIVER(cuMemRelease(handle));
}

#endif
