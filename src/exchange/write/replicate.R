# Fits model.stan to data.json with CmdStan, and compares the result with Leeway's estimates.
# Usage, in this folder: Rscript replicate.R [draws per chain] [an executable of model.stan]
suppressPackageStartupMessages(library(posterior))

arguments <- commandArgs(trailingOnly = TRUE)
draws_per_chain <- if (length(arguments) >= 1) as.integer(arguments[1]) else 1000L
is_windows <- .Platform$OS.type == "windows"
leeway <- read.csv("leeway-summary.csv", encoding = "UTF-8")
# Small data leave the posterior sharply curved, which takes smaller steps.
acceptance <- if (nrow(leeway) < 300) 0.99 else 0.9

compile <- function() {
  cmdstan <- Sys.getenv("CMDSTAN", unset = tail(c("", Sys.glob("~/.cmdstan/cmdstan-*")), 1))
  if (!dir.exists(cmdstan)) stop("Set the environment variable CMDSTAN to the folder of CmdStan.", call. = FALSE)
  # make cannot handle the spaces that this folder's path may have.
  executable <- file.path(normalizePath(tempdir(), "/"), if (is_windows) "model.exe" else "model")
  file.copy("model.stan", dirname(executable))
  message("Compiling model.stan, which takes a few minutes")
  status <- system2("make", c("-C", shQuote(cmdstan), executable, "STANCFLAGS=--O1"), stdout = "compile.log")
  if (status != 0) stop("Compiling failed; see compile.log.", call. = FALSE)
  executable
}

run_chain <- function(chain, executable) {
  output <- sprintf("chain-%d.csv", chain)
  log <- sprintf("chain-%d.log", chain)
  status <- system2(executable, stdout = log, stderr = log, args = c(
    paste0("id=", chain), "random", "seed=1", "data", "file=data.json",
    if (file.exists("inits.json")) "init=inits.json",
    "output", paste0("file=", output),
    "sample", paste0("num_samples=", draws_per_chain), "adapt", paste0("delta=", acceptance)
  ))
  if (status != 0) stop("Sampling failed; see ", log, ".", call. = FALSE)
  as.matrix(read.csv(output, comment.char = "#", check.names = FALSE))
}

summarise <- function(x) {
  c(mean = mean(x), sd = sd(x), q2.5 = unname(quantile(x, 0.025)), q97.5 = unname(quantile(x, 0.975)),
    rhat = rhat(x), ess_bulk = ess_bulk(x), ess_tail = ess_tail(x))
}

executable <- if (length(arguments) >= 2) normalizePath(arguments[2]) else compile()
message("Sampling four chains")
cores <- if (is_windows) 1 else min(4, parallel::detectCores())
chains <- parallel::mclapply(1:4, run_chain, executable, mc.cores = cores)
for (chain in chains) if (inherits(chain, "try-error")) stop(chain, call. = FALSE)

draws_of <- function(column) sapply(chains, function(chain) chain[, column])
stan <- as.data.frame(t(sapply(leeway$stan_column, function(column) summarise(draws_of(column)))))
write.csv(cbind(variable = leeway$variable, stan), "stan-summary.csv", row.names = FALSE)

# Both programs give random draws, so their means differ by Monte Carlo error even if their posteriors are the same.
z <- (leeway$mean - stan$mean) / (stan$sd * sqrt(1 / leeway$ess_bulk + 1 / stan$ess_bulk))
width_ratio <- (leeway$q97.5 - leeway$q2.5) / (stan$q97.5 - stan$q2.5)
comparison <- data.frame(variable = leeway$variable, leeway = leeway$mean, stan = stan$mean, z, width_ratio)
write.csv(comparison, "comparison.csv", row.names = FALSE)

root_mean_square <- sqrt(mean(z^2))
cat(sprintf("Stan: largest R-hat %.3f, smallest bulk ESS %.0f, %d divergences\n",
            max(stan$rhat), min(stan$ess_bulk), as.integer(sum(draws_of("divergent__")))))
cat(sprintf("Means of %d variables: correlation %.5f, largest |z| %.1f, root mean square z %.2f\n",
            nrow(leeway), cor(leeway$mean, stan$mean), max(abs(z)), root_mean_square))
cat(sprintf("Widths of the 95%% intervals: %.2f to %.2f times Stan's\n", min(width_ratio), max(width_ratio)))

agree <- isTRUE(max(abs(z)) <= 5 && root_mean_square <= 2 && max(abs(log(width_ratio))) <= log(1.35))
cat(if (agree) "The estimates agree within Monte Carlo error.\n" else "The estimates differ; see comparison.csv.\n")
if (max(stan$rhat) > 1.01) cat("Stan's chains have not fully converged. Run again with more draws per chain.\n")
if (!interactive()) quit(status = if (agree) 0 else 1)
