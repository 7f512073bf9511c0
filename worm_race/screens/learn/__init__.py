"""Learn: a leaflet of pictures for each game, which open its demos."""
