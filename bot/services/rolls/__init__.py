"""Tests, confrontations, requests and their odds."""
