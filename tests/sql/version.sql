-- The version has three numbers.
SELECT nqueens_version() GLOB '[0-9]*.[0-9]*.[0-9]*';
