"""What spans features: erasing, exporting, importing, and deleting a bank."""
