"""Each page is a function that shows it, and one for each form that it holds."""
