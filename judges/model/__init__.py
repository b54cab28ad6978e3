"""The model judge: rubrics, prompts and verdicts, behind a `Model` protocol."""
