"""Makes suites from public benchmarks and from spreadsheets of facts."""
