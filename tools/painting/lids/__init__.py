"""The pictures on the lids of the games, and the leaflet that lies in each box."""
