"""Ten times the turns, in more journeys or in longer ones: at most 11× the time and 2× the memory.

For `rescore`, at most 1.5× the memory.

python benchmarks/scaling.py
"""

from harness.bench import bench

SHAPES = {"more journeys": ((100, 100), (1000, 100)), "longer journeys": ((10, 1000), (10, 10_000))}
CASES = [
    ("http", "more journeys"),
    *((agent, "longer journeys") for agent in ("http", "window", "summary", "retrieval", "layered")),
    *(("http", shape, "rescore", "agent") for shape in SHAPES),
]


def main() -> None:
    print("| Agent | Growth | 10,000 turns | 100,000 turns | Time | Memory |\n" + "| --- " * 6 + "|")
    with bench() as on:
        for agent, shape, *then in CASES:
            small, large = (on.run(f"fadeline:{agent}", *size, then=then) for size in SHAPES[shape])
            costs = " | ".join(f"{cost.wall:.1f} s, {cost.megabytes:.0f} MB" for cost in (small, large))
            ratios = f"{large.wall / small.wall:.1f}× | {large.megabytes / small.megabytes:.1f}×"
            print(f"| `{' '.join(then[:1]) or agent}` | {shape} | {costs} | {ratios} |", flush=True)


if __name__ == "__main__":
    main()
