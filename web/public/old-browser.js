// In old syntax and apart from the program, so that a browser which cannot run that can run this.
(function () {
  var SIMD = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
    11,
  ];
  var hasSimd = window.WebAssembly && WebAssembly.validate(new Uint8Array(SIMD));
  if (hasSimd && [].toSorted && CSS.supports('color', 'color-mix(in srgb, red, red)')) return;
  var notice = document.createElement('p');
  notice.className = 'notice error';
  notice.setAttribute('role', 'alert');
  notice.textContent =
    'Cotejo cannot work in this browser. It needs Firefox 115, Chrome or Edge 111, Safari 16.4, ' +
    'or a later version, with WebAssembly turned on.';
  document.body.insertBefore(notice, document.body.firstChild);
})();
