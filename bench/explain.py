"""Measures `gpuwhy explain` beside `grep -c`: explain.py BUILD [MEGABYTES]. See docs/explain.md."""

import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

GPUWHY = str(Path(sys.argv[1]).resolve() / "gpuwhy")
MEGABYTES = int(sys.argv[2]) if len(sys.argv) > 2 else 1000
SHORT_LOG = Path(__file__).resolve().parent.parent / "tests" / "cases" / "logs" / "dist-02.txt"
ERROR = b"[rank1]: RuntimeError: CUDA error: an illegal memory access was encountered\n"
LEAST_MB_PER_S, MOST_MIB, MOST_SHORT_MS, MOST_GROWTH = 400, 64, 20, 1.5
missed: list[str] = []


def training_log() -> bytes:
    """A megabyte of what a healthy job prints."""
    dice = random.Random(1)
    text = ""
    while len(text) < 1_000_000:
        step, loss = dice.randrange(10**6), dice.random()
        stamp = f"2025-03-04 10:{step % 60:02}:{step % 59:02},{step % 1000:03}"
        text += dice.choice(
            [
                f"{stamp} INFO [rank{step % 8}] epoch 3 step {step} loss={loss:.5f} lr=3.0e-04 tok/s=482\n",
                f" iteration {step}/1000000 | consumed samples: {step * 8} | time per iteration (ms): 412"
                f" | lm loss: {loss:.6E} | grad norm: {loss:.3f} | number of nan iterations: 0 |\n",
                f"{{'loss': {loss:.4f}, 'grad_norm': {loss * 3}, 'learning_rate': 1e-05, 'epoch': 0.42}}\n",
                f" 42%|████▏     | {step}/1000000 [1:02:03<4:05:06,  2.41it/s, loss={loss:.3f}]\r",
                f"node3:4711:4802 [{step % 8}] NCCL INFO AllReduce: opCount {step:x} count 1048576 op 0\n",
                f"{stamp} saving checkpoint to /scratch/checkpoint-{step}; GPU memory used: 61 GiB\n",
            ]
        )
    return text.encode()


def unlike_lines(block: bytes, dice: random.Random) -> bytes:
    """With a random name in each line, so that no two have one shape."""
    return b"".join(b"%x %s" % (dice.getrandbits(64), line) for line in block.splitlines(keepends=True))


def cost(command: list[str]) -> tuple[float, float]:
    """Seconds of CPU time, which other work on the machine disturbs least, and the peak MiB."""
    with tempfile.TemporaryFile() as out:  # grep stops at its first match if it writes to /dev/null
        child = subprocess.Popen(command, stdout=out)
        _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in (0, 1):
        sys.exit(f"{command} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def write(path: Path, block: bytes, repeats: int) -> None:
    with open(path, "wb") as file:
        for _ in range(repeats):
            file.write(block)


def report(what: str, figures: str, met: bool) -> None:
    print(f"{what:28}{figures}{'' if met else '   MISSED'}")
    if not met:
        missed.append(what)


def stream(path: Path, what: str) -> None:
    size = path.stat().st_size / 1e6
    grep, _ = min(cost(["grep", "-c", "CUDA error", str(path)]) for _ in range(3))
    seconds, peak = min(cost([GPUWHY, "explain", str(path)]) for _ in range(3))
    figures = f"{size / seconds:.0f} MB/s, {seconds / grep:.1f} times the time of grep -c; {peak:.0f} MiB"
    report(f"{what}, {size:.0f} MB", figures, size / seconds >= LEAST_MB_PER_S and peak < MOST_MIB)


def growth(path: Path, what: str, block: Callable[[], bytes], repeats: int) -> None:
    write(path, block(), repeats // 4)
    quarter, _ = cost([GPUWHY, "explain", str(path)])
    write(path, block(), repeats)
    seconds, peak = cost([GPUWHY, "explain", str(path)])
    figures = f"{seconds:.2f} s, {seconds / quarter:.1f} times a quarter of it; {peak:.0f} MiB"
    report(what, figures, seconds / quarter < 4 * MOST_GROWTH and peak < MOST_MIB)


def main() -> None:
    short = sorted(cost([GPUWHY, "explain", str(SHORT_LOG)])[0] for _ in range(21))[10] * 1000
    report("short log", f"{short:.1f} ms", short < MOST_SHORT_MS)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "log"
        block, dice = training_log(), random.Random(2)
        write(path, block, MEGABYTES)
        stream(path, "training log")
        with open(path, "wb") as file:
            file.writelines(unlike_lines(block, dice) for _ in range(MEGABYTES // 4))
        stream(path, "no lines alike")
        growth(path, "a million errors", lambda: ERROR * 1000, 1000)
        growth(path, "one line of 100 MB", lambda: (ERROR.strip() * 2000)[:100_000], 1000)
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
