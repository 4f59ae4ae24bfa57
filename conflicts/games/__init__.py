"""Each game is a Django app in this folder. The core imports none of them."""
