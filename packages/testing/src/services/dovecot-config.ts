export interface DovecotLayout {
  /** Holds `run`, `state` and `mail`. */
  folder: string;
  listen: string;
  imapPort: number;
  lmtpPort: number;
  password: string;
  mailOwner: { uid: number; gid: number };
  /** The user and group that every process keeps, when Dovecot is not started by root. */
  rootless?: { user: string; group: string };
  /** `cert.pem` and `key.pem` are in the folder when this is set. */
  tls?: 'implicit' | 'starttls';
}

/** A Dovecot 2.3 configuration in which every login and every recipient share one Maildir: a catch-all account. */
export function dovecotConfig(layout: DovecotLayout): string {
  const { folder, listen, imapPort, lmtpPort, password, mailOwner, rootless, tls } = layout;
  const accounts = rootless
    ? `default_internal_user = ${rootless.user}
default_login_user = ${rootless.user}
default_internal_group = ${rootless.group}`
    : '';
  const ssl = tls ? `ssl = yes\nssl_cert = <${folder}/cert.pem\nssl_key = <${folder}/key.pem` : 'ssl = no';
  return `
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = ${folder}/log
protocols = imap lmtp
listen = ${listen}
${accounts}
${ssl}
disable_plaintext_auth = no
auth_failure_delay = 0
first_valid_uid = 1
mail_location = maildir:~/Maildir
mail_fsync = never
mail_max_userip_connections = 100
passdb {
  driver = static
  args = password=${password}
}
userdb {
  driver = static
  args = uid=${mailOwner.uid} gid=${mailOwner.gid} home=${folder}/mail allow_all_users=yes
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${tls === 'implicit' ? 0 : imapPort}
  }
  inet_listener imaps {
    port = ${tls === 'implicit' ? imapPort : 0}
  }
}
service lmtp {
  inet_listener lmtp {
    port = ${lmtpPort}
  }
}
`;
}
