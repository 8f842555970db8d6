# Writes reference.json: made-up draws, and what R's posterior and loo make of them. Run it in this folder.
library(posterior)
library(loo)
set.seed(1)
# Multiples of 1/1024 are exact in single precision, and some of them tie.
exact <- function(x) round(x * 1024) / 1024
chains <- function(count, draws, ar, shape = identity, offset = 0, spread = 1) {
  exact(sapply(seq_len(count), function(k) {
    shape(as.numeric(stats::filter(rnorm(draws), ar, "recursive")) * spread^k + offset * k)
  }))
}
series <- list(
  independent = chains(4, 100, 0), sticky = chains(4, 150, 0.9), antithetic = chains(4, 100, -0.7),
  skewed = chains(2, 200, 0.5, exp), "odd length" = chains(3, 101, 0.3), "one chain" = chains(1, 200, 0.4),
  "different means" = chains(4, 60, 0.2, offset = 1), "different spreads" = chains(4, 100, 0, spread = 1.6),
  "many ties" = chains(4, 100, 0.5, round))
convergence <- lapply(series, function(x) suppressWarnings(list(
  chains = ncol(x), draws = as.numeric(x),
  expected = c(list(mean = mean(x), sd = sd(x), rhat = rhat(x), ess_bulk = ess_bulk(x), ess_tail = ess_tail(x)),
               as.list(setNames(quantile(x, c(0.025, 0.25, 0.5, 0.75, 0.975)), c("q2.5", "q25", "median", "q75", "q97.5")))))))

log_likelihoods <- lapply(list(light = c(400, 0.2, 1), heavy = c(400, 0.7, 2), hopeless = c(400, 3, 4), few = c(40, 0.5, 1)),
                          function(p) exact(dnorm(p[3], rnorm(p[1], 0, p[2]), log = TRUE)))
psis <- lapply(log_likelihoods, function(x) suppressWarnings({
  result <- loo(cbind(x, x))$pointwise[1, ]
  list(logLikelihoods = x, expected = list(
    lpd = result[["elpd_loo"]] + result[["p_loo"]], elpdLoo = result[["elpd_loo"]],
    elpdWaic = waic(cbind(x, x))$pointwise[[1, "elpd_waic"]], paretoK = result[["influence_pareto_k"]]))
}))
jsonlite::write_json(list(convergence = convergence, psis = psis), "reference.json", auto_unbox = TRUE, digits = NA)
