"""The parts of a comparison: its rules, matching, the test, its power, floors and wording."""
