"""What a call must give, and the judge that compares. It imports only torch, and knows no rank."""
