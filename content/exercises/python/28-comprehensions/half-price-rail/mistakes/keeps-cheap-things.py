def sale_prices(prices, least):
    return [price // 2 if price >= least else price for price in prices]
