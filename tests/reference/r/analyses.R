# Writes pairs.csv and blocks.csv beside it, from R 4.2. Run it in this folder, and then conover.py.
set.seed(2)
words <- function(x) paste(sprintf("%.15g", x), collapse = " ")
save <- function(rows, file) write.csv(do.call(rbind, rows), file, quote = FALSE, row.names = FALSE)
sizeOf <- function(i) if (i %% 40 == 0) c(1000, 500, 200)[i %/% 40 %% 3 + 1] else sample(c(2:14, 30, 49, 50, 51), 1)

# With one decimal, differences tie but for floating-point rounding.
save(lapply(1:300, function(i) {
  isPaired <- i %% 3 != 0
  digits <- sample(c(0, 1, 5), 1)
  a <- round(rnorm(sizeOf(i), sample(0:2, 1), 2), digits)
  b <- round(rnorm(if (isPaired) length(a) else sizeOf(i), 0, 2), digits)
  if (isPaired && i %% 7 == 0) b[1] <- a[1]
  test <- suppressWarnings(wilcox.test(a, b, paired = isPaired, digits.rank = 9))
  isExact <- grepl("exact", test$method)
  shift <- if (isExact) suppressWarnings(wilcox.test(a, b, paired = isPaired, conf.int = TRUE))
  pairs <- if (isPaired) outer(a - b, a - b, "+")[upper.tri(diag(length(a)), TRUE)] / 2 else outer(a, b, "-")
  data.frame(paired = as.integer(isPaired), a = words(a), b = words(b), statistic = test$statistic,
             p = words(test$p.value), exact = as.integer(isExact), shift = words(median(pairs)),
             interval = words(shift$conf.int),
             summary = words(c(mean(a), if (sd(a) > 0) t.test(a)$conf.int else rep(a[1], 2), quantile(a)[2:4])))
}), "pairs.csv")

save(lapply(1:160, function(i) {
  n <- sizeOf(i)
  k <- sample(if (n > 100) 3 else 2:6, 1)
  y <- round(matrix(rnorm(n * k, rep(runif(k, 0, 2), each = n)), n), sample(c(0, 1, 3), 1))
  test <- friedman.test(signif(y, 9))
  p <- combn(k, 2, function(pair) suppressWarnings(
    wilcox.test(y[, pair[1]], y[, pair[2]], paired = TRUE, digits.rank = 9)$p.value))
  data.frame(treatments = k, values = words(c(t(y))), statistic = words(test$statistic), p = words(test$p.value),
             ranks = words(rowMeans(apply(-y, 1, rank))), holm = words(p.adjust(replace(p, is.nan(p), 1), "holm")))
}), "blocks.csv")
