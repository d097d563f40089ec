export const XML_START = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
export const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const CONTENT = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** Indexes into `cellXfs` below. Text cells have the Text format, so that editing one does not turn it into a number. */
export const STYLE = { text: 1, header: 2, link: 3 } as const;

const STYLES = `<styleSheet xmlns="${MAIN}">
<fonts count="3"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font>
<font><u/><sz val="11"/><color rgb="FF0563C1"/><name val="Calibri"/></font></fonts>
<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFE8EDF2"/></patternFill></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="4"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="49" fontId="1" fillId="2" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1"/>
<xf numFmtId="49" fontId="2" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

/** A relationships part. The ids are `rId1`, `rId2` and so on, and the targets must be escaped. */
export function relationships(targets: [type: string, target: string][]): string {
  const items = targets.map(([type, target], index) => {
    const mode = type === 'hyperlink' ? ' TargetMode="External"' : '';
    return `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"${mode}/>`;
  });
  return `${XML_START}<Relationships xmlns="${PACKAGE}/relationships">${items.join('')}</Relationships>`;
}

/** Everything in a workbook but its sheets, by path. Each sheet is given by the range that its filter covers. */
export function packageParts(title: string, filterRanges: string[]): Record<string, string> {
  const sheets = filterRanges.map((range, index) => ({
    id: index + 1,
    name: index === 0 ? title : `${title} ${index + 1}`,
    range: range.replace(/([A-Z]+)(\d+)/g, '$$$1$$$2'),
  }));
  const each = (write: (sheet: (typeof sheets)[number]) => string): string => sheets.map(write).join('');
  return {
    '[Content_Types].xml': `${XML_START}<Types xmlns="${PACKAGE}/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${CONTENT}.sheet.main+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${CONTENT}.styles+xml"/>
${each(({ id }) => `<Override PartName="/xl/worksheets/sheet${id}.xml" ContentType="${CONTENT}.worksheet+xml"/>`)}
</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `${XML_START}<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}">
<bookViews><workbookView/></bookViews>
<sheets>${each(({ id, name }) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`)}</sheets>
<definedNames>${each(
      ({ id, name, range }) =>
        `<definedName name="_xlnm._FilterDatabase" localSheetId="${id - 1}" hidden="1">'${name}'!${range}</definedName>`,
    )}</definedNames>
</workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ...sheets.map(({ id }): [string, string] => ['worksheet', `worksheets/sheet${id}.xml`]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': XML_START + STYLES,
  };
}
