"""Production conversations: reading them, hiding personal details, and making a suite of them."""
