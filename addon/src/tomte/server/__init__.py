"""The HTTP application and the WebSocket. All but the health check need the token."""
