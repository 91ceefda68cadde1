const HtmlPlugin = require('html-webpack-plugin');

// What any React app needs, and nothing for cde-games. Development mode has React's warnings.
module.exports = {
  mode: 'development',
  entry: './main.jsx',
  plugins: [
    new HtmlPlugin({
      templateContent: '<!doctype html><head><meta charset="utf-8"><link rel="icon" href="data:,"></head>',
    }),
  ],
  module: {
    rules: [
      { test: /\.jsx$/, loader: 'esbuild-loader', options: { jsx: 'automatic' } },
      { test: /\.css$/, use: ['style-loader', 'css-loader'] },
    ],
  },
};
