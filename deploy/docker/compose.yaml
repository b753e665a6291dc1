# Dead Ringer behind Caddy, which gets and renews the certificate. Set DOMAIN in .env, beside this file.
# Both use the host's network, since a published port can hide every visitor behind one address.

name: deadringer

services:
  game:
    build: ../..
    network_mode: host
    restart: unless-stopped
    # Any other DEADRINGER_ variable can go there too.
    env_file: .env
    environment:
      DEADRINGER_HOST: 127.0.0.1
      DEADRINGER_PORT: "8000"
      DEADRINGER_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
      DEADRINGER_TRUSTED_PROXY: 127.0.0.1
    volumes:
      - games:/data
    cap_drop: [ALL]

  caddy:
    image: caddy:2
    network_mode: host
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
