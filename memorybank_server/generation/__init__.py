"""From a sealed window of events to committed memories."""
