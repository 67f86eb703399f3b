/** The rows of nqueens(6), as the sqlite3 shell prints them. */
export function sixQueens(db) {
  const rows = db.all('SELECT * FROM nqueens(?)', [6]);
  return rows.map((row) => `${row.solution_id}|${row.row_index}|${row.row_string}\n`).join('');
}
