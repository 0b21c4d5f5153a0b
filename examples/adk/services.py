"""`adk web` and `adk api_server` load this file, and so learn the memorybank:// scheme."""

from memorybank_server.adk import register_schemes

register_schemes()
