"""Choose among the candidates, by context and by the writer's habits, and say what to report."""
