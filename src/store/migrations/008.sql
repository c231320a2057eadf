-- A check can now be a bound on growth. No table changes, but an earlier Hone cannot read such a
-- definition, so it has to refuse the file.
SELECT 1;
