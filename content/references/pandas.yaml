name: pandas docs
url: https://pandas.pydata.org/docs/
language: python
folders: [/usr/share/doc/python-pandas-doc/html]
landmark: user_guide/10min.html

pages:
  - page: user_guide/10min.html
    label: A first tour of pandas
    concepts: [pandas]
    words: [pandas]
    names: [pandas]
    pydoc: pandas
  - page: reference/index.html
    label: pandas reference
    members: pandas
    alias: pd
  - page: reference/frame.html
    label: '`DataFrame`'
    words: [dataframe, data frame]
    names: [pandas.DataFrame, DataFrame]
    members: pandas.DataFrame
    alias: df
  - page: reference/series.html
    label: '`Series`'
    words: [pandas series]
    names: [pandas.Series, Series]
    members: pandas.Series
  - page: reference/api/pandas.read_csv.html
    label: '`pandas.read_csv`'
    words: [read_csv]
    names: [pandas.read_csv, .read_csv]
    pydoc: pandas.read_csv
  - page: user_guide/indexing.html
    label: Selecting rows and columns
    words: [loc, iloc, settingwithcopywarning]
    names: [.loc, .iloc]
  - page: user_guide/groupby.html
    label: Grouping
    words: [groupby]
    names: [.groupby]
    pydoc: pandas.DataFrame.groupby
  - page: user_guide/merging.html
    label: Merging and joining tables
    names: [pandas.merge, pandas.concat]
    pydoc: pandas.merge
  - page: user_guide/missing_data.html
    label: Missing data
    words: [missing data, missing value, fillna, dropna]
    names: [.fillna, .dropna, .isna]
    pydoc: pandas.DataFrame.fillna
  - page: user_guide/reshaping.html
    label: Pivot tables
    words: [pivot table]
    names: [.pivot_table, .melt]
    pydoc: pandas.pivot_table
  - page: reference/api/pandas.DataFrame.sort_values.html
    label: '`DataFrame.sort_values`'
    words: [sort_values]
    names: [.sort_values]
    pydoc: pandas.DataFrame.sort_values
