// What mail clients write around earlier mail and signatures, in the languages they ship in.

const anyOf = (list: string) => `(?:${list.split(/,\s+/).join('|')})`;

export const REPLY_SUBJECT = new RegExp(
  `^${anyOf('re, aw, sv, vs, antw, odp, ynt, res, rif, r, vá, atb, απ, отв, ответ, 回复, 回覆, 答复, 返信, 답장, 회신, رد, השב')}(?:\\[\\d+\\])? ?[:：]`,
  'i',
);

export const FORWARD_SUBJECT = new RegExp(
  `^${anyOf('fwd?, wg, tr, rv, enc, i, doorst, vb, vl, pd, ilt, İlt, πρθ, пересл, 转发, 轉寄, 転送, 전달')} ?[:：]`,
  'i',
);

export const WROTE = new RegExp(
  anyOf(`wrote, writes, schrieb, a écrit, escribió, escreveu, ha scritto, schreef, skrev, kirjoitti, napisał, pisze,
    napsal, napísal, írta, a scris, va escriure, yazdı, έγραψε, писал, пишет, пише, написа, menulis, đã viết, เขียนว่า,
    写道, 寫道, 書きました, のメール, 작성, كتب, نوشت, כתב, ने लिखा`),
  'i',
);

export const ORIGINAL = new RegExp(
  `^[-_]{2,20} ?${anyOf(`original message, original, reply message, ursprüngliche nachricht, original-nachricht,
    message d'origine, message original, mensaje original, mensagem original, messaggio originale,
    oorspronkelijk bericht, ursprungligt meddelande, oprindelig meddelelse, opprinnelig melding, alkuperäinen viesti,
    wiadomość oryginalna, původní zpráva, původní e-mail, исходное сообщение, 原始邮件, 原始郵件, 元のメッセージ,
    원본 메시지`)} ?[-_]{2}`,
  'i',
);

export const FORWARD_LINE = new RegExp(
  `^(?:-{2,20} ?|begin |anfang der |début du |inicio del |início da |inizio )${anyOf(`forwarded message,
    weitergeleiteten? nachricht, message transféré, message réexpédié, mensaje reenviado, mensagem encaminhada,
    messaggio inoltrato, doorgestuurd bericht, пересылаемое сообщение, пересланное сообщение, 转发的?邮件, 転送メッセージ,
    전달된 메시지`)}`,
  'i',
);

export const FROM = new RegExp(
  `^\\*?${anyOf('from, von, de, da, van, från, fra, lähettäjä, od, feladó, de la, kimden, από, от, від, dari, từ, 发件人, 寄件者, 差出人, 보낸 ?사람, من, מאת')} ?[:：]`,
  'i',
);

export const OTHER_HEADER = new RegExp(
  `^\\s{0,3}\\*?(?:(?<subject>${anyOf(`subject, betreff, objet, asunto, assunto, oggetto, onderwerp, ämne, emne, aihe,
    temat, předmět, tárgy, subiect, konu, θέμα, тема, subjek, chủ đề, 主题, 主旨, 件名, 제목, الموضوع, נושא`)})|${anyOf(`sent, date, to,
    gesendet, datum, an, envoyé, à, enviado, enviado el, enviada em, fecha, data, para, inviato, a, verzonden, aan,
    skickat, till, sendt, til, lähetetty, wysłano, do, odesláno, komu, címzett, către, kime, προς, отправлено, кому,
    kepada, đến, 发送时间, 收件人, 收件者, 送信日時, 宛先, 받는 ?사람, إلى, אל`)})\\s?[:：]`,
  'i',
);

export const CLIENT_SIGNATURE = new RegExp(
  `\\n${anyOf(`sent from (?:my|mail for|outlook|yahoo|gmail|proton), sent (?:with|via) (?:proton|superhuman|spark|blackberry),
    get outlook for, von meinem \\S+ gesendet, gesendet von (?:meinem|outlook), envoyé (?:de|depuis) mon,
    enviado desde mi, enviado do meu, inviato da(?:l mio)? i?p(?:hone|ad), verstuurd vanaf mijn, verzonden vanaf mijn,
    skickat från min, sendt fra min, wysłane z (?:mojego|iphone), отправлено (?:с|из) , 发自我的, 從我的, iphoneから送信,
    나의 iphone에서`)}.{0,70}\\s*$`,
  'i',
);

export const SIGN_OFF = new RegExp(
  `^${anyOf(`(?:best |kind |warm )?regards, best(?: wishes)?, all the best, (?:many )?thanks, thank you, cheers, sincerely,
    (?:mit freundlichen|viele|beste|liebe) grü(?:ß|ss)en?, (?:bien )?cordialement, saludos(?: cordiales)?, un saludo,
    atentamente, atenciosamente, cordiali saluti, met vriendelijke groet(?:en)?, med vänlig hälsning, med venlig hilsen,
    pozdrawiam, s pozdravem, с уважением`)}[,.!]?\\s*$`,
  'i',
);
