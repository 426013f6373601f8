#!/bin/sh
# Starts ntfy with the admin account that Postern signs in as.
set -eu
: "${NTFY_PASSWORD:?set NTFY_ADMIN_PASSWORD in .env}"

touch "$NTFY_AUTH_FILE"
ntfy user add --role=admin --ignore-exists admin
ntfy user change-pass admin
exec ntfy serve
