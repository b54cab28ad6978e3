"""The model judge: rubrics, prompts and rulings, behind a `Model` protocol."""
