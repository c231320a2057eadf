def sale_prices(prices, least):
    return [price // 2 for price in prices if price // 2 >= least]
