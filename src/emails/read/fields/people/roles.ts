import { alternatives, anyWord } from '../common/words.js';

/** How near a person stands to the top, the nearest first. */
export const RANK = { head: 0, leader: 1, named: 2, manager: 3, staff: 4, helper: 5 } as const;

const HEADS = `
  (?:co-?_?)?(?:owners?|founders?) proprietor ceo chief_executive(?:_officer)? (?:managing|executive)_director (?:managing|founding|senior)_(?:partner|attorney|member) president (?<!\\p{L}_)principal school_principal head_?teacher
  \\p{L}*inhaber(?:in|s)? inh\\. eigentümer(?:in)? (?:mit|firmen)?(?:be)?gründer(?:in)? geschäftsführ(?:er(?:in(?:nen)?)?|ung|ende[r]?_gesellschafter(?:in)?) geschäftsleitung gf 1\\._?vorsitzende[r]?
  (?:co-?)?gérante?s? (?:co-?)?fondat(?:eur|rice)s? dirigeante? pr[ée]sidente?(?:_et)? propriétaire pdg direct(?:eur|rice)_générale? créat(?:eur|rice)
  titolare (?:co-?)?fondat(?:ore|rice) proprietari[oa] amministrat(?:ore|rice)_(?:unic|delegat)[oa] legale_rappresentante
  (?:co-?)?fundadora? propietari[oa] proprietári[oa] dueñ[oa] presidenta (?:directora?|gerente)_general diretora?_(?:geral|executiv[oa]) sóci[oa][_-]gerente
  (?:mede-?)?(?:eigena(?:ar|resse)|oprich(?:ter|tster)) zaakvoer(?:der|ster) voorzitter ägare grundare vd (?:inde|inne)haver ejer eier stifter daglig_leder toimitusjohtaja yrittäjä omistaja
  właściciel(?:ka)? założyciel(?:ka)? prezes(?:_zarządu)? majitel(?:ka|ľ|ľka)? jednatel(?:ka)? konateľ(?:ka)? zakladatel(?:ka)? předsed(?:a|kyně) ügyvezető tulajdonos alapító elnök vlasni(?:k|ca) osnivač fondator
  kurucu(?:su)? genel_müdür pendiri pemilik основатель(?:ница)? владелец генеральный_директор собственик управител власник засновник ιδιοκτήτ(?:ης|ρια) ιδρυτής`;

const LEADERS = `
  partner(?:in)? director chair(?:man|woman|person)? general_manager (?:lead_|senior_)?pastor vorstand vorsitzende[r]? gesellschafter(?:in)? obmann obfrau präsident(?:in)? \\p{L}*direktor(?:in|ica)?
  direct(?:eur|rice) associée? dirett(?:ore|rice) soci[oa] sóci[oa] directora? diretora? gerente bestuurder direktør dyrektor ředitel(?:ka)? igazgató direktur директор руководитель`;

const MANAGERS = `
  manager(?:in)? c[otfm]o chief_\\p{L}+_officer head_of vice-?_?president[ea]? vp supervisor treasurer secretary trustee \\p{L}*leit(?:er(?:in)?|ung) prokurist(?:in)? schatzmeister(?:in)? kass(?:ier|enwart)(?:in)? schriftführer(?:in)?
  responsable responsabile trésori(?:er|ère) secrétaire tesorer[oa] secretari[oa] tesoureir[oa] penningmeester secretaris kierownik vedoucí менеджер`;

const STAFF = `
  \\p{L}{2,}(?:ologist|therapist|iatrist) therapist dentist orthodontist hygienist stylist pharmacist optometrist nutritionist receptionist specialist artist florist analyst scientist
  \\p{L}{3,}ician attorney(?:_at_law)? lawyer solicitor barrister paralegal counsel(?:l?or)? associate accountant bookkeeper architect engineer designer developer consultant advis[eo]r agent broker realtor
  veterinarian vet surgeon doctor nurse practitioner chiropractor osteopath midwife dietitian coach trainer instructor teacher tutor chef baker barber groomer photographer
  assistant intern trainee apprentice coordinator administrator officer estimator foreman mechanic installer representative producer editor board_member
  \\p{L}*(?:therapeut|berater|trainer|lehrer|techniker|assistent|pfleger|entwickler|praktiker|mechaniker|ingenieur|architekt|helfer|makler|meister)(?:in)? \\p{L}*(?:arzt|ärztin|anwalt|anwältin|angestellte[r]?|kauf(?:mann|frau))
  (?:logopäd|psycholog|pädagog|podolog)(?:e|in) friseur(?:in)? kosmetikerin notar(?:in)? hebamme auszubildende[r]? azubi praktikant(?:in)? sekretärin mitarbeiter(?:in)? verkauf vertrieb buchhaltung
  avocate? ostéopathe \\p{L}*thérapeute \\p{L}{3,}logue architecte ingénieure? assistante? conseill(?:er|ère) chargée?_d[e’'] consultante? stagiaire vétérinaire dentiste médecin infirmi(?:er|ère) format(?:eur|rice) coiffeu(?:r|se) commerciale? professeure? photographe
  avvocat[oa] architett[oa] ingegnere commercialista consulente \\p{L}*terap(?:euta|ista) dentista odontoiatra \\p{L}{3,}[oó]log[oa] segretari[oa] geometra
  abogad[oa] advogad[oa] arqui(?:tec|te)t[oa] ingenier[oa] engenheir[oa] asesora? consultora? coordinadora? coordenadora? profes+ora? médic[oa] veterinari[oa] técnic[oa] nutricionista asistente
  advocaat adviseur tandarts medewerk(?:er|ster) advokat advokát(?:ka)? adwokat radca_prawny lekarz trener(?:ka)? trenér(?:ka)? specjalista ügyvéd avukat mimar врач юрист адвокат тренер мастер`;

const ROLE_PATTERNS = [HEADS, LEADERS, MANAGERS, STAFF].map((words) => anyWord(words));
const [HEAD, LEADER, MANAGER] = ROLE_PATTERNS;

/** Any word for the owner or the head, as the source of a pattern. */
export const HEAD_ROLE = alternatives(HEADS);

/** Words that make a head's title someone else's. */
const SECOND =
  /(?<!\p{L})(?:vice|vize|deputy|assist\p{L}+|stellv\p{L}*|adjointe?|zástup\p{L}+|2\.|to the|(?:product|process) owner|principal (?=\p{L}+(?:er|ant|ect|ist)\b)|asesor)/iu;
const HELPER =
  /intern\b|trainee|apprenti|assist|asistente|reception|paralegal|auszubild|azubi|praktikant(?:in)?\b|stagiaire|sekret|angestellte/i;
/** A director of something is below the director. */
const OF_A_PART =
  /director,? (?:of|de) |(?:sales|finance|financial|marketing|art|services?|wellness|technical|operations|hr|program|account|development|music) director/i;

export const headRoleIn = (text: string): string | undefined => HEAD?.exec(text)?.[0];
export const namesRole = (text: string): boolean => ROLE_PATTERNS.some((pattern) => pattern.test(text));

export function rankOf(role: string): number {
  if (SECOND.test(role) && !/(?<!product |process )owner|founder|inhaber/i.test(role))
    return MANAGER?.test(role) || LEADER?.test(role) ? RANK.manager : RANK.staff;
  if (HEAD?.test(role)) return RANK.head;
  if (LEADER?.test(role)) return OF_A_PART.test(role) ? RANK.manager : RANK.leader;
  if (MANAGER?.test(role)) return RANK.manager;
  return HELPER.test(role) ? RANK.helper : RANK.staff;
}
