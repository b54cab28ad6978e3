"""The parts of a comparison: matching, the test, its power, floors and wording."""
