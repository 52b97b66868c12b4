// Has LibreOffice Calc fill in a rater's sheet, as a rater would: from its drop-down.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const macro = (from, to) => `
Sub Main
  Dim hidden(0) As New com.sun.star.beans.PropertyValue
  hidden(0).Name = "Hidden" : hidden(0).Value = True
  book = StarDesktop.loadComponentFromURL("${from}", "_blank", 0, hidden())
  sheet = book.Sheets(0)
  For row = 1 To 5
    cell = sheet.getCellByPosition(4, row)
    options = book.Sheets.getCellRangesByName(cell.Validation.getFormula1())(0)
    choice = 0
    Select Case sheet.getCellByPosition(3, row).String
      Case "Descansa hoy." : choice = 1
      Case "Tome 20 tabletas." : choice = 3 : sheet.getCellByPosition(6, row).String = "Tome dos."
    End Select
    cell.String = options.getCellByPosition(0, choice).String
  Next
  Dim kind(0) As New com.sun.star.beans.PropertyValue
  kind(0).Name = "FilterName" : kind(0).Value = "Calc MS Excel 2007 XML"
  book.storeToURL("${to}", kind())
  book.close(True)
End Sub`;

/** `path` gives the files of a scratch folder that holds sheet.xlsx. */
export function fillInCalc(path) {
  const url = (name) => pathToFileURL(path(name)).href;
  const calc = (command) =>
    execFileSync('soffice', ['--headless', `-env:UserInstallation=${url('profile')}`, command], {
      timeout: 150_000,
      stdio: 'ignore',
    });
  calc('--terminate_after_init');
  writeFileSync(
    path('profile/user/basic/Standard/Module1.xba'),
    '<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1" ' +
      `script:language="StarBasic">${macro(url('sheet.xlsx'), url('back.xlsx'))}</script:module>`,
  );
  calc('macro:///Standard.Module1.Main');
  return readFileSync(path('back.xlsx'));
}
