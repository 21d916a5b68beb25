"""Coins, credits and awards."""
