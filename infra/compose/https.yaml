# Publishes the API at PUBLIC_URL on every interface, with a certificate that Caddy obtains and renews.
# In .env: COMPOSE_FILE=compose.yaml:infra/compose/https.yaml
services:
  proxy:
    environment:
      SITE: ${PUBLIC_URL:?set it to the https address of this server}
    ports: !override
      - "80:80"
      - "443:443"
