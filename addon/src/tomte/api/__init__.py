"""The routes. All but the health check need the token."""
