FROM debian:12-slim
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
       ca-certificates dovecot-imapd dovecot-lmtpd openssl postfix \
    && rm -rf /var/lib/apt/lists/*
COPY . /opt/mail-server
EXPOSE 25 587 993
HEALTHCHECK --interval=3s --start-period=30s CMD ["bash", "-c", ": </dev/tcp/127.0.0.1/993 </dev/tcp/127.0.0.1/587"]
CMD ["bash", "/opt/mail-server/start.sh"]
