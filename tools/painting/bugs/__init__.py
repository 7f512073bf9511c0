"""The painters of Bug Track: its bugs, tracks and cards, the glade and the station."""
