-- Every solution as one JSON answer: an array of boards, each an array of rows.
SELECT json_group_array(json(board)) AS boards FROM nqueens_boards(4);
