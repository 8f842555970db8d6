// The hierarchical models of accuracy and time of Guo, Jiao, Huang and Liu (2022): BFHM, CMHM, PMHM and UHM.
// They differ in the traits on which each item loads, and in which traits correlate.
data {
  int<lower=1> I, J, K;                     // persons, items, traits (abilities first, then speeds)
  int<lower=1> A;                           // abilities per item
  int<lower=0> S;                           // speeds per item; 0 without times
  array[A, J] int ability_of;
  array[S, J] int speed_of;
  int<lower=0, upper=1> paired;             // BFHM: each ability correlates with its own speed alone
  int<lower=0> N;
  array[N] int person_a, item_a;
  array[N] int<lower=0, upper=1> correct;
  int<lower=0> NT, NC;                      // times, of which the last NC are right-censored
  array[NT] int person_t, item_t;
  vector[NT] log_time;                      // log seconds
}
transformed data {
  int timed = S > 0;
  int P = paired * timed * (K %/% 2);
  int C = paired ? 1 : K;                   // traits whose correlations are all free
  array[A, N] int cell_a;
  array[S, NT] int cell_t;
  for (k in 1:A) for (n in 1:N) cell_a[k, n] = (ability_of[k, item_a[n]] - 1) * I + person_a[n];
  for (k in 1:S) for (n in 1:NT) cell_t[k, n] = (speed_of[k, item_t[n]] - 1) * I + person_t[n];
}
parameters {
  matrix[I, K] z;
  cholesky_factor_corr[C] L;
  vector<lower=-1, upper=1>[P] rho;
  array[A] vector<lower=0>[J] a;
  array[S] vector<lower=0>[J] slope;
  vector[J] d;
  real mu_d;
  real<lower=0> sigma_d;
  vector[timed * J] beta;
  vector<lower=0>[timed * J] inverse_sigma;
  vector[timed] mu_beta;
  vector<lower=0>[timed] sigma_beta;
  vector<lower=-1, upper=1>[timed] rho_item;
}
transformed parameters {
  matrix[I, K] person = paired ? z : z * L';
  for (p in 1:P) person[:, p] = rho[p] * z[:, P + p] + sqrt(1 - square(rho[p])) * z[:, p];
}
model {
  vector[I * K] traits = to_vector(person);
  vector[N] logit_correct = d[item_a];
  to_vector(z) ~ std_normal();
  L ~ lkj_corr_cholesky(1);
  mu_d ~ normal(0, 0.5);
  sigma_d ~ std_normal();
  d ~ normal(mu_d, sigma_d);
  for (k in 1:A) {
    a[k] ~ std_normal();
    logit_correct += a[k][item_a] .* traits[cell_a[k]];
  }
  correct ~ bernoulli_logit(logit_correct);

  if (timed) {
    int exact = NT - NC;
    vector[NT] centre = beta[item_t];
    vector[NT] spread = inv(inverse_sigma)[item_t];
    mu_beta ~ normal(4, 0.5);
    sigma_beta ~ std_normal();
    beta ~ normal(mu_beta[1] + rho_item[1] * sigma_beta[1] / sigma_d * (d - mu_d),
                  sigma_beta[1] * sqrt(1 - square(rho_item[1])));
    inverse_sigma ~ std_normal();
    for (k in 1:S) {
      slope[k] ~ std_normal();
      centre -= slope[k][item_t] .* traits[cell_t[k]];
    }
    head(log_time, exact) ~ normal(head(centre, exact), head(spread, exact));
    if (NC > 0) target += normal_lcdf(tail(centre, NC) | tail(log_time, NC), tail(spread, NC));
  }
}
generated quantities {
  vector[timed * J] sigma_time = inv(inverse_sigma);
  matrix[C, C] correlation = multiply_lower_tri_self_transpose(L);
}
