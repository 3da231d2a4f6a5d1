"""The weather, and the place that it is forecast for."""
