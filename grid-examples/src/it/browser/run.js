// Runs the compiled program under Node.js. A page would load tour.js and call main([]) likewise.
require("./target/javascript/tour.js").main([], (error) => {
  if (error) {
    console.error(error);
    process.exitCode = 1;
  }
});
