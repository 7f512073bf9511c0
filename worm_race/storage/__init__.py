"""What is kept between runs. No pygame."""
