"""Legend of the Five Rings: Foundry's l5r5e."""
