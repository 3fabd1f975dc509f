"""The model, and the types that all features share: messages, effects, jobs and frames."""
