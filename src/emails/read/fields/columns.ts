import type { EmailDetail } from '../../result/email-detail.js';
import { type Details, FIELD_LIST } from './details.js';
import type { FIELDS } from './index.js';

type Group = 'columns' | 'profileColumns';
type AnyField = (typeof FIELDS)[keyof typeof FIELDS];
type ColumnsIn<Field, Name extends Group> = Field extends Record<Name, infer Columns> ? Columns : never;
type Joined<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Cells<Columns> = {
  [Name in keyof Columns]: Columns[Name] extends (...values: never[]) => infer Cell ? Cell : never;
};

/** The columns that the fields give in every run, with the types of their cells. */
export type DetailCells = Cells<Joined<ColumnsIn<AnyField, 'columns'>>>;
/** Those that `--profile` adds. */
export type ProfileCells = Cells<Joined<ColumnsIn<AnyField, 'profileColumns'>>>;

interface Column {
  key: (typeof FIELD_LIST)[number][0];
  name: string;
  fill: NonNullable<(typeof FIELD_LIST)[number][1][Group]>[string];
}

function columnsOf(group: Group): Column[] {
  return FIELD_LIST.flatMap(([key, field]) =>
    Object.entries(field[group] ?? {}).map(([name, fill]) => ({ key, name, fill })),
  );
}

const COLUMNS = { columns: columnsOf('columns'), profileColumns: columnsOf('profileColumns') };

export const DETAIL_COLUMNS = COLUMNS.columns.map(({ name }) => name as keyof DetailCells);
export const PROFILE_COLUMNS = COLUMNS.profileColumns.map(({ name }) => name as keyof ProfileCells);
export const JSON_ONLY_COLUMNS = FIELD_LIST.flatMap(([, { jsonOnly = [] }]) => jsonOnly);

type Site = Details & { emails: readonly EmailDetail[] };

function cellsOf(site: Site, group: Group): unknown {
  const cells: Record<string, unknown> = {};
  for (const { key, name, fill } of COLUMNS[group]) cells[name] = fill(site[key], site.emails);
  return cells;
}

export const detailCells = (site: Site): DetailCells => cellsOf(site, 'columns') as DetailCells;
export const profileCells = (site: Site): ProfileCells => cellsOf(site, 'profileColumns') as ProfileCells;
