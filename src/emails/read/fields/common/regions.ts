import { alternatives } from './words.js';

/** The states and provinces that stand between the city and the postcode. */
export const US_STATE = alternatives(`
  A[LKZR] C[AOT] D[EC] FL GA HI I[DLNA] K[SY] LA M[EDAINSOT] N[EVHJMYCD] O[HKR] P[AR] RI S[CD] T[NX] UT V[TA] W[AVIY]
  Alabama Alaska Arizona Arkansas California Colorado Connecticut Delaware Florida Georgia Hawaii Idaho Illinois
  Indiana Iowa Kansas Kentucky Louisiana Maine Maryland Massachusetts Michigan Minnesota Mississippi Missouri Montana
  Nebraska Nevada New_(?:Hampshire|Jersey|Mexico|York) (?:North|South)_(?:Carolina|Dakota) Ohio Oklahoma Oregon
  Pennsylvania Rhode_Island Tennessee Texas Utah Vermont (?:West_)?Virginia Washington Wisconsin Wyoming
  Ca Tx Fl Ga Pa Va Wa Ny N\\.[YJC] D\\.C`);

export const CA_PROVINCE = alternatives(`
  AB BC MB N[BLSTU] ON PE QC SK YT B\\.C Alberta British_Columbia Manitoba New_Brunswick Newfoundland Nova_Scotia
  Ontario \\(?Qu[eé]bec\\)? Saskatchewan`);

export const AU_STATE = alternatives(`
  NSW VIC Vic QLD Qld SA WA TAS NT ACT New_South_Wales Victoria Queensland (?:South|Western)_Australia Tasmania`);

export const IN_STATE = alternatives(`
  (?:Andhra|Himachal|Madhya|Uttar)_Pradesh Assam Bihar Chhattisgarh Delhi Goa Gujarat Haryana Jharkhand Karnataka Kerala
  Maharashtra Odisha Punjab Rajasthan Tamil_?[Nn]adu Telangana Uttarakhand West_Bengal`);

export const CA_POSTCODE = String.raw`[ABCEGHJ-NPRSTVXY]\d[A-Z] ?\d[A-Z]\d`;
export const GB_POSTCODE = String.raw`[A-PR-UWYZ][A-HK-Y]?\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}`;
