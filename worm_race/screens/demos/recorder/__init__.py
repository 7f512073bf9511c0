"""Making a demo by playing it."""
