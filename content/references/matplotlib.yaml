name: Matplotlib docs
url: https://matplotlib.org/stable/
language: python
folders: [/usr/share/doc/python-matplotlib-doc/html]
landmark: api/pyplot_summary.html

pages:
  - page: users/explain/quick_start.html
    label: Starting with Matplotlib
    concepts: [matplotlib, plotting]
    words: [matplotlib, plotting, chart]
    names: [matplotlib]
  - page: api/pyplot_summary.html
    label: '`pyplot`'
    words: [pyplot]
    names: [matplotlib.pyplot]
    members: matplotlib.pyplot
    alias: plt
  - page: api/_as_gen/matplotlib.pyplot.plot.html
    label: '`pyplot.plot`'
    words: [plot, line plot, line chart]
    names: [matplotlib.pyplot.plot]
    pydoc: matplotlib.pyplot.plot
  - page: api/_as_gen/matplotlib.pyplot.scatter.html
    label: '`pyplot.scatter`'
    words: [scatter, scatter plot]
    names: [matplotlib.pyplot.scatter, .scatter]
    pydoc: matplotlib.pyplot.scatter
  - page: api/_as_gen/matplotlib.pyplot.bar.html
    label: '`pyplot.bar`'
    words: [bar chart, bar plot, bar graph]
    names: [matplotlib.pyplot.bar]
    pydoc: matplotlib.pyplot.bar
  - page: api/_as_gen/matplotlib.pyplot.hist.html
    label: '`pyplot.hist`'
    words: [histogram]
    names: [matplotlib.pyplot.hist]
    pydoc: matplotlib.pyplot.hist
  - page: api/_as_gen/matplotlib.pyplot.subplots.html
    label: '`pyplot.subplots`'
    words: [subplot]
    names: [matplotlib.pyplot.subplots]
    pydoc: matplotlib.pyplot.subplots
  - page: users/explain/axes/legend_guide.html
    label: Legends
    words: [legend]
    names: [matplotlib.pyplot.legend, .legend]
    pydoc: matplotlib.pyplot.legend
  - page: users/explain/text/text_intro.html
    label: Titles and labels
    words: [axis label, xlabel, ylabel]
    names: [matplotlib.pyplot.xlabel, matplotlib.pyplot.ylabel, matplotlib.pyplot.title,
      .set_xlabel, .set_title]
    pydoc: matplotlib.pyplot.xlabel
